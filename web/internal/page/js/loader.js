// Starts the game, and says why if it does not start or if it stops.
let started = false; // Go has opened the platform
let shown = false; // and has drawn a screen

// Returns nothing if the browser refuses the module.
async function instantiate({ response }, imports) {
  try {
    return (await WebAssembly.instantiateStreaming(response, { ...go.importObject, ...imports })).instance;
  } catch (error) {
    // A page's policy can forbid WebAssembly, an old browser can lack an instruction, and a phone the memory.
    const forbidden = /Content Security Policy|CSP|disallowed/.test(error.message);
    cover.fail(forbidden ? "wasm" : error instanceof WebAssembly.CompileError ? "old" : "crash", String(error));
  }
}

async function run() {
  const first = await instantiate(modules[0]);
  if (!first) return;
  // Asked any sooner, this would stop the unpacking until the graphics driver has started.
  if (!document.createElement("canvas").getContext("webgl2")) return cover.fail("webgl");
  cover.progress(0.95);

  // What Go prints last is the cause of a crash.
  let output = "";
  const { writeSync } = fs;
  fs.writeSync = (fd, bytes) => {
    output = (output + new TextDecoder().decode(bytes)).slice(-20_000);
    return writeSync(fd, bytes);
  };
  // A trap or a stack overflow stops Go without an exit.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) cover.fail("crash", String(error));
  });
  const running = callGo(() => go.run(first));
  if (moduleIsPartial) {
    // In a task of its own, so that a trap reaches the listener above.
    instantiate(modules[1], { first: first.exports }).then((whole) => whole && setTimeout(handOver, 0, whole));
  }
  await running.catch((error) => (output += error));
  go._resume = () => {}; // or each of Go's listeners would throw
  cover.fail("crash", output.slice(Math.max(0, output.indexOf("panic:"))));
}

function firstShown() {
  shown = true;
  cover.lift();
  performance.mark("recreo-shown");
  requestAnimationFrame(() => setTimeout(unpackRest, 0, { hurry: false }));
}
