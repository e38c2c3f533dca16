// Unpacks a raw LZMA2 stream, as `xz --format=raw --lzma2` writes it. Browsers
// all unpack gzip themselves, but that would make the page a third larger. The
// names follow the LZMA specification. payload.js has checked the bytes already.
//
// It returns a function that takes how much of input has arrived, unpacks every
// whole chunk in that, and returns the part of output that it has filled.
function lzmaUnpacker(input, output) {
  // Each probability is that of a 0 bit, out of 2048. These are their tables' offsets.
  const IS_MATCH = 0;
  const IS_REP = 192;
  const IS_REP0 = 204;
  const IS_REP1 = 216;
  const IS_REP2 = 228;
  const IS_REP0_LONG = 240;
  const DISTANCE_SLOT = 432;
  const DISTANCE_LOW_BITS = 688;
  const DISTANCE_ALIGN = 802;
  const MATCH_LENGTH = 818;
  const REP_LENGTH = 1332;
  const LITERAL = 1846;
  const probabilities = new Uint16Array(LITERAL + (0x300 << 4));

  // The range coder's two words. In plain variables, engines would allocate each value over 2³⁰.
  const RANGE = 0;
  const CODE = 1;
  const coder = new Uint32Array(2);

  let from = 0;
  let to = 0;
  let lc, lp, pb; // how many bits of the last byte, and of the position, choose a table
  let state; // the kinds of the last few symbols: below 7, the last was a literal
  let rep0, rep1, rep2, rep3; // the last four distances, less one

  function refill() {
    if (coder[RANGE] >>> 24) return;
    coder[RANGE] <<= 8;
    coder[CODE] = (coder[CODE] << 8) | input[from++];
  }

  function bit(index) {
    refill();
    const probability = probabilities[index];
    const bound = Math.imul(coder[RANGE] >>> 11, probability) >>> 0;
    if (coder[CODE] < bound) {
      coder[RANGE] = bound;
      probabilities[index] = probability + ((2048 - probability) >> 5);
      return 0;
    }
    coder[RANGE] -= bound;
    coder[CODE] -= bound;
    probabilities[index] = probability - (probability >> 5);
    return 1;
  }

  function directBits(count) {
    let value = 0;
    for (; count > 0; count--) {
      refill();
      coder[RANGE] >>>= 1;
      const one = coder[CODE] >= coder[RANGE] ? 1 : 0;
      coder[CODE] -= coder[RANGE] & -one;
      value = (value << 1) | one;
    }
    return value;
  }

  function tree(table, count) {
    let node = 1;
    for (let i = 0; i < count; i++) node = (node << 1) | bit(table + node);
    return node - (1 << count);
  }

  function reverseTree(table, count) {
    let value = 0;
    for (let i = 0, node = 1; i < count; i++) {
      const next = bit(table + node);
      node = (node << 1) | next;
      value |= next << i;
    }
    return value;
  }

  function literal() {
    const previous = to > 0 ? output[to - 1] : 0;
    const table = LITERAL + 0x300 * (((to & ((1 << lp) - 1)) << lc) + (previous >> (8 - lc)));
    // After a match, the byte that would have continued it chooses the table, until a bit differs from it.
    let agreeing = state < 7 ? 0 : 0x100;
    let expected = agreeing && output[to - rep0 - 1];
    let node = 1;
    while (node < 0x100) {
      expected <<= 1;
      const next = bit(table + agreeing + (expected & agreeing) + node);
      node = (node << 1) | next;
      agreeing &= expected ^ (next - 1);
    }
    return node;
  }

  function length(table, position) {
    if (!bit(table)) return 2 + tree(table + 2 + (position << 3), 3);
    if (!bit(table + 1)) return 10 + tree(table + 130 + (position << 3), 3);
    return 18 + tree(table + 258, 8);
  }

  function distance(count) {
    const slot = tree(DISTANCE_SLOT + (Math.min(count - 2, 3) << 6), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + reverseTree(DISTANCE_LOW_BITS + base - slot - 1, bits);
    return base + (directBits(bits - 4) << 4) + reverseTree(DISTANCE_ALIGN, 4);
  }

  // This and repeatedMatch leave the distance in rep0, and return the length.
  function newMatch(position) {
    const count = length(MATCH_LENGTH, position);
    rep3 = rep2;
    rep2 = rep1;
    rep1 = rep0;
    rep0 = distance(count);
    state = state < 7 ? 7 : 10;
    return count;
  }

  function repeatedMatch(position) {
    if (bit(IS_REP0 + state)) {
      let chosen = rep1;
      if (bit(IS_REP1 + state)) {
        chosen = rep2;
        if (bit(IS_REP2 + state)) {
          chosen = rep3;
          rep3 = rep2;
        }
        rep2 = rep1;
      }
      rep1 = rep0;
      rep0 = chosen;
    } else if (!bit(IS_REP0_LONG + (state << 4) + position)) {
      state = state < 7 ? 9 : 11;
      return 1;
    }
    state = state < 7 ? 8 : 11;
    return length(REP_LENGTH, position);
  }

  function copyMatch(count) {
    const end = to + count;
    const back = rep0 + 1;
    // A call pays only for a long match, and cannot copy one that overlaps itself.
    if (count > 64 && back >= count) output.copyWithin(to, to - back, end - back);
    else for (let at = to; at < end; at++) output[at] = output[at - back];
    to = end;
  }

  function unpackUpTo(end) {
    coder[RANGE] = -1;
    coder[CODE] = (word(from + 1) << 16) | word(from + 3);
    from += 5;
    while (to < end) {
      const position = to & ((1 << pb) - 1);
      if (bit(IS_MATCH + (state << 4) + position)) {
        copyMatch(bit(IS_REP + state) ? repeatedMatch(position) : newMatch(position));
      } else {
        output[to] = literal();
        to++;
        state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      }
    }
  }

  const word = (at) => (input[at] << 8) | input[at + 1];

  // A chunk's first byte is its kind: the end, stored bytes, or packed ones with what to reset first.
  const END = 0;
  const PACKED = 0x80;
  const RESETS_STATE = 0xa0;
  const HAS_PROPERTIES = 0xc0;

  // Unpacks the next chunk, and reports whether all of it had arrived.
  function chunk(arrived) {
    const kind = input[from];
    const start = from + (kind < PACKED ? 3 : kind < HAS_PROPERTIES ? 5 : 6);
    const next = start + 1 + word(from + (kind < PACKED ? 1 : 3));
    if (kind === END || next > arrived) return false;
    if (kind >= HAS_PROPERTIES) {
      const properties = input[from + 5];
      lc = properties % 9;
      lp = Math.floor(properties / 9) % 5;
      pb = Math.floor(properties / 45);
    }
    if (kind >= RESETS_STATE) {
      probabilities.fill(1024);
      state = rep0 = rep1 = rep2 = rep3 = 0;
    }
    if (kind < PACKED) {
      output.set(input.subarray(start, next), to);
      to += next - start;
    } else {
      const end = to + ((kind & 0x1f) << 16) + word(from + 1) + 1;
      from = start;
      unpackUpTo(end);
    }
    from = next;
    return true;
  }

  return (arrived) => {
    const start = to;
    while (chunk(arrived));
    return output.subarray(start, to);
  };
}
