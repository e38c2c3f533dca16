package assets

import (
	"embed"
	"encoding/binary"
)

// Sound names a sound effect. All are in one key, so they may overlap freely.
type Sound uint8

// The sound effects.
const (
	SoundTap     Sound = iota // a button is pressed
	SoundBack                 // a screen or dialog closes
	SoundToggle               // a switch or choice changes
	SoundError                // something is refused
	SoundNotice               // a message appears
	SoundFlip                 // tiles turn over
	SoundStep                 // the robot walks
	SoundPush                 // a box slides
	SoundPlace                // a box reaches a goal
	SoundBump                 // a move is blocked
	SoundUndo                 // a move is taken back
	SoundEat                  // the snake eats
	SoundTurn                 // the snake turns
	SoundCrash                // the snake dies
	SoundCount                // a countdown ticks
	SoundGo                   // a countdown ends
	SoundShoot                // a shot is played
	SoundClack                // two people collide
	SoundCushion              // a person meets a cushion
	SoundScore                // a target scores
	SoundVanish               // a target goes without scoring
	SoundStar                 // a star is awarded
	SoundWin                  // a game is won
	SoundLose                 // a game is lost

	// NumSounds is one more than the last Sound.
	NumSounds = iota
)

// SoundRate is the number of samples in a second of any Sound.
const SoundRate = 12000

var soundNames = [NumSounds]string{
	SoundTap: "tap", SoundBack: "back", SoundToggle: "toggle", SoundError: "error", SoundNotice: "notice",
	SoundFlip: "flip", SoundStep: "step", SoundPush: "push", SoundPlace: "place", SoundBump: "bump",
	SoundUndo: "undo", SoundEat: "eat", SoundTurn: "turn", SoundCrash: "crash", SoundCount: "count",
	SoundGo: "go", SoundShoot: "shoot", SoundClack: "clack", SoundCushion: "cushion", SoundScore: "score",
	SoundVanish: "vanish", SoundStar: "star", SoundWin: "win", SoundLose: "lose",
}

//go:embed sounds/*.wav
var soundFiles embed.FS

// wavHeaderSize is fixed because the files are all generated alike.
const wavHeaderSize = 44

// String returns the name of the sound's file, without its extension.
func (s Sound) String() string { return soundNames[s] }

// Samples decodes the sound: one channel, from -1 to 1, at SoundRate.
//
//go:noinline
func (s Sound) Samples() []float32 {
	// The page loads the sound files together with this function (see web/pack/modules.go), so no other may read them.
	file, err := soundFiles.ReadFile("sounds/" + s.String() + ".wav")
	if err != nil {
		panic(err) // the build lacks a generated file
	}
	data := file[wavHeaderSize:]
	samples := make([]float32, len(data)/2)
	for i := range samples {
		samples[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) / (1 << 15)
	}
	return samples
}
