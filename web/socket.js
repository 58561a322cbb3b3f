// Sockets to a room's server. `crates/platform/src/web/socket.rs` is the other side.

/**
 * @typedef {object} Line
 * @property {WebSocket | undefined} socket
 * @property {string[]} unsent
 * @property {() => void} fail
 * @property {ReturnType<typeof setTimeout>} timer
 * @property {number} heardAt
 */

/** Milliseconds. The server gives a sign of life more often than this. */
const SUSPECT_SILENCE = 10_000;

/** @type {Map<number, Line>} */
const lines = new Map();
let opened = 0;

/** A page that came over HTTPS is refused a plain socket. @param {string} address */
function dial(address) {
  try {
    return new WebSocket(address);
  } catch {
    return undefined;
  }
}

/**
 * Both times are in seconds. `hear` is given nothing once the socket has broken.
 * @type {(address: string, toConnect: number, silence: number, hear: (text?: string) => void) => number}
 */
export function openSocket(address, toConnect, silence, hear) {
  const [id, socket] = [++opened, dial(address)];
  const fail = () => {
    closeSocket(id);
    hear();
  };
  const timer = setTimeout(fail, socket ? 1000 * toConnect : 0);
  /** @type {Line} */
  const line = { socket, unsent: [], fail, timer, heardAt: Date.now() };
  lines.set(id, line);
  if (!socket) return id;
  socket.onclose = fail;
  socket.onopen = () => {
    for (const message of line.unsent.splice(0)) socket.send(message);
  };
  socket.onmessage = ({ data }) => {
    clearTimeout(line.timer);
    Object.assign(line, { timer: setTimeout(fail, 1000 * silence), heardAt: Date.now() });
    if (typeof data === "string") hear(data);
  };
  return id;
}

/** @type {(id: number, message: string) => void} */
export function sendOnSocket(id, message) {
  const line = lines.get(id);
  if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(message);
  else line?.unsent.push(message);
}

/** @param {number} id */
export function closeSocket(id) {
  const line = lines.get(id);
  lines.delete(id);
  clearTimeout(line?.timer);
  if (!line?.socket) return;
  Object.assign(line.socket, { onopen: null, onmessage: null, onclose: null }).close();
}

/** @param {(line: Line) => boolean} isLost */
function giveUpOn(isLost) {
  for (const line of [...lines.values()].filter(isLost)) line.fail();
}

// A phone that has been locked, or has changed its network, may not know that its socket is dead.
document.addEventListener("visibilitychange", () =>
  giveUpOn((it) => Date.now() - it.heardAt > SUSPECT_SILENCE),
);
addEventListener("online", () => giveUpOn(() => true));
// The browser would go on answering for a frozen page, and the others would wait for it.
document.addEventListener("freeze", () => giveUpOn(() => true));
