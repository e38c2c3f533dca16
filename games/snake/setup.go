package snake

// Extras are rules that may be added to the classic ones.
type Extras struct {
	// Bonus makes a bonus fruit appear for a while after every fifth apple.
	Bonus bool `json:"bonus,omitempty"`
	// Rising makes the pace rise as the snake grows.
	Rising bool `json:"rising,omitempty"`
}

// Opponent says who steers the second snake. The rules only ask whether there
// is one: a computer's turns are made and recorded as a person's are.
type Opponent uint8

// The opponents. Their numbers are stored in replays.
const (
	Nobody Opponent = iota
	Person
	EasyRival
	FairRival
	HardRival
)

// IsComputer reports whether the opponent is one of the rivals.
func (o Opponent) IsComputer() bool { return o >= EasyRival }

// Setup is all that decides a game, apart from its seed and its turns. Setups
// compare with ==. One that has only Options is the classic game.
type Setup struct {
	Options  Options  `json:"options"`
	Extras   Extras   `json:"extras,omitzero"`
	Opponent Opponent `json:"opponent,omitempty"`
	// Stage is the number of a stage, from 1 to StageCount, or 0. A stage brings
	// its own board and pace, so the other fields must then be zero.
	Stage int `json:"stage,omitempty"`
	// Custom is a stage from [NewStage], and likewise stands alone. Setups are equal only if they
	// have the same pointer. Its replay has no text: keep its [Replay.Turns] and its [Design].
	Custom *Stage `json:"-"`
}

// Valid reports whether a game can start from the setup.
func (s Setup) Valid() bool {
	if s.Custom != nil {
		return s == Setup{Custom: s.Custom} && s.Custom.plan != "" && min(s.Custom.Target, s.Custom.Pace) >= 1
	}
	if s.Stage != 0 {
		return s == Setup{Stage: s.Stage} && s.Stage >= 1 && s.Stage <= StageCount
	}
	return s.Options.Valid() && s.Opponent <= HardRival
}

// IsClassic reports whether the setup adds nothing to its Options.
func (s Setup) IsClassic() bool { return s == Setup{Options: s.Options} }

// IsDuel reports whether there are two snakes.
func (s Setup) IsDuel() bool { return s.Opponent != Nobody }
