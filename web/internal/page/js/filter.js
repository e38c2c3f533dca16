// Undoes Filter in filter.go, for one module. It returns a function that takes
// the module's next bytes, and returns a restored copy. Until the last call, it
// holds back the few at the end that may be part of an address.
function addressRestorer() {
  const CONST_64 = 0x42;
  const STORE_64 = 0x37;
  const SPAN = 7;
  const MORE_BYTES = 0x80;
  let address = 0;
  let held = [];
  return (piece, isLast) => {
    const b = new Uint8Array(held.length + piece.length);
    b.set(held);
    b.set(piece, held.length);
    let i = 0;
    for (; i + SPAN <= b.length; i++) {
      // Without this bit, no address begins here or at the next three.
      if (!(b[i + 4] & MORE_BYTES)) {
        i += 3;
        continue;
      }
      if (b[i] !== CONST_64 || b[i + 6] !== STORE_64 || !(b[i + 1] & b[i + 2] & b[i + 3] & b[i + 4] & MORE_BYTES)) continue;
      for (let n = 0; n < 4; n++) address = (address + ((b[i + 1 + n] & ~MORE_BYTES) << (7 * n))) & 0xfffffff;
      for (let n = 0; n < 4; n++) b[i + 1 + n] = (address >> (7 * n)) | MORE_BYTES;
    }
    held = b.slice(i);
    return isLast ? b : b.subarray(0, i);
  };
}
