package sharing

// bitWriter fills each byte from its highest bit down.
type bitWriter struct {
	bytes []byte
	count int
}

func (w *bitWriter) write(value, width int) {
	for bit := width - 1; bit >= 0; bit-- {
		if w.count%8 == 0 {
			w.bytes = append(w.bytes, 0)
		}
		w.bytes[w.count/8] |= byte(value>>bit&1) << (7 - w.count%8)
		w.count++
	}
}

// bitReader reads zeros past the end of its bytes, so that it needs checking only once.
type bitReader struct {
	bytes []byte
	count int
}

func (r *bitReader) read(width int) (value int) {
	for range width {
		value <<= 1
		if r.count/8 < len(r.bytes) {
			value |= int(r.bytes[r.count/8] >> (7 - r.count%8) & 1)
		}
		r.count++
	}
	return value
}

// atEnd reports whether the last bit that was read lies in the last byte.
func (r *bitReader) atEnd() bool { return (r.count+7)/8 == len(r.bytes) }
