// Runs Go, perhaps before all its functions have arrived. The first module has
// those that the menu needs. If Go calls another, it stalls: it returns here as it
// does when it is idle. The second module has all the functions, and takes over
// the first one's memory. split.go makes the two.
let moduleIsPartial = modules.length > 1;
let insideGo = false;
let stalled = false;
const putOff = []; // calls into Go, oldest first

// Go cannot be called while it is stalled. Nor may it be called from within a
// call of its own, since the outer one would go on if the inner one stalled.
function callGo(call) {
  if (!moduleIsPartial && !stalled) return call();
  if (insideGo || stalled) return void putOff.push(call);
  let result;
  insideGo = true;
  try {
    result = call();
  } finally {
    insideGo = false;
  }
  if (go._inst?.exports.wanted.value) stall();
  makePutOffCalls();
  return result;
}

function makePutOffCalls() {
  while (putOff.length && !stalled) callGo(putOff.shift());
}

defineGo((callback, delay) => setTimeout(callGo, delay, callback));
const go = new Go();
go._makeFuncWrapper = (id) => {
  const wrapper = Go.prototype._makeFuncWrapper.call(go, id);
  return function (...args) {
    return callGo(() => wrapper.apply(this, args));
  };
};

function stall() {
  const UNNOTICED = 200; // milliseconds
  stalled = true;
  performance.mark("recreo-stall", { detail: go._inst.exports.wanted.value });
  mirror.setAttribute("aria-busy", "true");
  setTimeout(() => stalled && cover.drop(), UNNOTICED);
  unpackRest({ hurry: true });
}

// Moves the running program to the instance that has all its functions.
function handOver(whole) {
  if (go.exited) return;
  const from = go._inst.exports;
  const to = whole.exports;
  for (const name of Object.keys(from)) {
    if (name.startsWith("register")) to[name].value = from[name].value;
  }
  go._inst = whole;
  moduleIsPartial = false;
  performance.mark("recreo-whole");
  if (!stalled) return;
  stalled = false;
  mirror.removeAttribute("aria-busy");
  if (shown) cover.lift();
  to.table.get(from.wanted.value)(0); // 0 is the function's beginning
  to.loop();
  if (go.exited) go._resolveExitPromise();
  makePutOffCalls();
}
