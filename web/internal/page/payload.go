package page

import "hash/fnv"

// Payload is the game's WebAssembly, packed.
type Payload struct {
	LZMA2       []byte // a raw stream, which js/lzma.js unpacks
	ModuleSizes []int  // of the one or two modules that follow each other in it
}

// partBytes is a whole number of 13-byte groups, so only the last part is padded.
const partBytes = 13 << 13

// checksum lets js/payload.js refuse a part that was changed on its way.
func checksum(part []byte) uint32 {
	hash := fnv.New32a()
	hash.Write(part)
	return hash.Sum32()
}

// encode spells 13 bits as two of 91 printable characters: 23% more than the
// bytes, where base64 takes 33%. Without "<", nothing can end the script
// element that holds them. js/payload.js decodes it.
func encode(text, data []byte) []byte {
	var bits, count uint
	for i, b := range data {
		bits |= uint(b) << count
		count += 8
		for count >= 13 || i == len(data)-1 && count > 0 {
			pair := bits & (1<<13 - 1)
			text = append(text, digit(pair%91), digit(pair/91))
			bits >>= 13
			count -= min(count, 13)
		}
	}
	return text
}

func digit(value uint) byte {
	c := '!' + byte(value)
	if c >= '<' {
		c++
	}
	return c
}
