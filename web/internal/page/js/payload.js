// The game follows this script as packed WebAssembly, in parts. They hold one
// module or two: see runtime.js. The first is unpacked and compiled while the
// browser is still reading it. The second waits, so as not to delay the start.
const script = document.currentScript;

// Undoes encode in payload.go: two characters are 13 bits.
function decode(text) {
  const digits = utf8.encode(text);
  const bytes = new Uint8Array(((digits.length >> 1) * 13) >> 3);
  let bits = 0;
  let count = 0;
  for (let from = 0, to = 0; to < bytes.length; from += 2) {
    const low = digits[from];
    const high = digits[from + 1];
    bits |= (low - (low > 60 ? 34 : 33) + 91 * (high - (high > 60 ? 34 : 33))) << count;
    for (count += 13; count >= 8; count -= 8) {
      bytes[to++] = bits;
      bits >>>= 8;
    }
  }
  return bytes;
}

// FNV-1a, as checksum in payload.go.
function checksum(bytes) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

const modules = packed.moduleSizes.map((size) => {
  const module = { size, filled: 0, restore: addressRestorer() };
  const stream = new ReadableStream({ start: (controller) => (module.inlet = controller) });
  module.response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  return module;
});

const waitingParts = []; // elements that have arrived, and are not yet unpacked
let arrivedParts = 0;
let unpackedParts = 0;
let unpackedBytes = 0;
let payload = new Uint8Array(packed.size);
let unpack = lzmaUnpacker(payload, new Uint8Array(modules.reduce((sum, { size }) => sum + size, 0)));
let wantedModules = 1;

const isUnpacked = ({ size, filled }) => filled === size;

// Called by the page after each part. That need not be the element before this call's,
// since the game may add its canvas to the body while a part is arriving.
function loadPart() {
  waitingParts.push(document.getElementsByClassName("part")[arrivedParts]);
  arrivedParts++;
  unpackWanted();
}

document.addEventListener("DOMContentLoaded", () => arrivedParts === packed.sums.length || cover.fail("damaged"));

// Unpacks up to count parts, and reports whether there is more to do now.
function unpackWanted(count = Infinity) {
  const hasWork = () => waitingParts.length > 0 && !cover.failed && !isUnpacked(modules[wantedModules - 1]);
  for (; count > 0 && hasWork(); count--) unpackPart(waitingParts.shift());
  return hasWork();
}

// Unpacks the second module: at once if the game is waiting for it, and otherwise between frames.
function unpackRest({ hurry }) {
  wantedModules = modules.length;
  if (unpackWanted(hurry ? Infinity : 1)) setTimeout(unpackRest, 0, { hurry });
}

function unpackPart(element) {
  const bytes = decode(element.textContent).subarray(0, packed.size - unpackedBytes);
  if (checksum(bytes) !== packed.sums[unpackedParts++]) return cover.fail("damaged");
  payload.set(bytes, unpackedBytes);
  unpackedBytes += bytes.length;
  let output = unpack(unpackedBytes);
  for (const module of modules) {
    const piece = output.subarray(0, module.size - module.filled);
    if (!piece.length) continue;
    output = output.subarray(piece.length);
    module.filled += piece.length;
    module.inlet.enqueue(module.restore(piece, isUnpacked(module)));
    if (isUnpacked(module)) module.inlet.close();
  }
  const { size, filled } = modules[wantedModules - 1];
  cover.progress((0.9 * filled) / size);
  if (modules.every(isUnpacked)) payload = unpack = null; // which frees both copies
}

// The file as it was packed, whatever has since been done to the document.
async function ownPage() {
  if (document.readyState === "loading") await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const parts = [...document.querySelectorAll("script.part")].map((part) => packed.beforePart + part.textContent + packed.afterPart);
  const licences = packed.beforeLicences + document.getElementById("licences").textContent + packed.afterLicences;
  return utf8.encode([packed.beforeScript, script.textContent, packed.afterScript, ...parts, licences].join(""));
}
