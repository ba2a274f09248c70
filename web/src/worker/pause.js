// Lets a busy worker receive its messages, and so hear of Stop. A page from a file or a plain host
// may share no memory with its worker, so there is no other way to tell it.
//
// The browser suspends the WebAssembly stack meanwhile ("JavaScript promise integration"). In one
// that cannot, there are no pauses, and the page stops a program by ending the worker.
// This is JavaScript because Node, in the tests, loads it unbundled.

const Suspending = Reflect.get(WebAssembly, "Suspending");
const promising = Reflect.get(WebAssembly, "promising");

/** Unlike a timer, this is not slowed in a tab that is out of sight. @returns {Promise<void>} */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

export const pause = Suspending ? new Suspending(nextTask) : () => {};

/**
 * Calls an export of the module, in such a way that it may pause.
 * @param {() => void} exported
 * @returns {Promise<void>}
 */
export async function callPausing(exported) {
  await (promising ? promising(exported) : exported)();
}
