// Keeps in touch with the table, and shows the sheet that it sends. It knows no game.
import {draw, kept} from "./parts.js";

/**
 * @typedef {{textSize: string, title: string, heading: string, detail: string, mood: string, number: number,
 *   parts: import("./parts.js").Part[], language: string, name: string, offline: string}} Sheet
 * @typedef {{joined?: boolean, sheet?: Sheet, refusal?: string}} Reply
 */

const RETRY_MS = 1000;
const PATIENCE_MS = 6000;
const LONGEST_SILENCE_MS = 25000; // The table sends a beat every ten seconds.

let code = location.hash.slice(1);
let number = 0;
let isJoined = false;
let isResting = false; // The room has closed, or another tab has the seat.
let timer = 0;
let attempt = 0;
let textPercent = 100;
/** @type {EventSource | undefined} */
let stream;
/** Each part that is in sight, by its JSON, so that one which has not changed is left alone. */
let drawn = /** @type {Map<string, HTMLElement>} */ (new Map());

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A screen reader speaks whatever is written anew, changed or not.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {number} percent From 100 to 200. Beyond that, or no number, it is 100. */
function setTextSize(percent) {
  textPercent = percent >= 100 && percent <= 200 ? percent : 100;
  document.documentElement.style.fontSize = `${textPercent}%`;
  document.documentElement.classList.toggle("large", textPercent > 100);
  byId("size").setAttribute("aria-label", `${byId("size").title} ${textPercent}%`);
}

/** A browser may refuse its storage, and then the size lasts as long as the page. */
function offerTextSizes() {
  const key = "text-size";
  byId("size").addEventListener("click", () => {
    setTextSize(textPercent + 25);
    try {
      localStorage.setItem(key, String(textPercent));
    } catch (refusal) {
      console.warn(refusal);
    }
  });
  try {
    setTextSize(Number(localStorage.getItem(key)));
  } catch (refusal) {
    console.warn(refusal);
  }
}

/** @param {boolean} isAway */
function setAway(isAway) {
  document.body.classList.toggle("away", isAway);
  byId("offline").hidden = !isAway || !byId("offline").textContent;
}

/** @param {import("./parts.js").Part[]} parts */
function showParts(parts) {
  const main = byId("parts");
  const focused = document.activeElement instanceof HTMLElement && document.activeElement.dataset.key;
  const before = drawn;
  drawn = new Map(parts.map((part, index) => {
    const key = index + JSON.stringify(part);
    return [key, before.get(key) || draw(part, act)];
  }));
  const elements = [...drawn.values()];
  for (const old of before.values()) {
    if (!elements.includes(old)) old.remove();
  }
  elements.forEach((element, index) => {
    const {kind} = parts[index];
    element.classList.toggle("dock", kind === "keypad" || (kind === "buttons" && index === parts.length - 1));
    if (main.children[index] !== element) main.insertBefore(element, main.children[index] || null);
  });
  for (const element of focused ? main.querySelectorAll("button, input") : []) {
    if (element instanceof HTMLElement && element.dataset.key === focused) element.focus({preventScroll: true});
  }
}

/** @param {Sheet} sheet */
function show(sheet) {
  const isNewTurn = sheet.mood === "turn" && !document.body.classList.contains("turn");
  if (sheet.number !== number && sheet.mood === "turn") write("refusal", "");
  if (!sheet.parts.some((part) => part.kind === "keypad")) kept.digits = "";
  if (byId("heading").textContent !== sheet.heading) {
    kept.text = "";
    write("refusal", "");
  }
  number = sheet.number;
  document.documentElement.lang = sheet.language;
  document.body.className = sheet.mood;
  document.body.dataset.number = String(number);
  write("title", sheet.title || "Sobremesa");
  for (const id of /** @type {const} */ (["name", "heading", "detail", "offline"])) write(id, sheet[id]);
  byId("size").title = sheet.textSize;
  setTextSize(textPercent);
  setAway(false);
  showParts(sheet.parts);
  if (isNewTurn && "vibrate" in navigator) navigator.vibrate(120);
}

/**
 * Rejects unless the table has answered.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Reply>}
 */
async function post(path, body) {
  const impatience = new AbortController();
  const wait = setTimeout(() => impatience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, {method: "POST", body: JSON.stringify(body), signal: impatience.signal});
    if (!response.ok) throw new Error(String(response.status));
    return await response.json();
  } finally {
    clearTimeout(wait);
  }
}

/** @param {number} milliseconds */
function connectIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(connect, milliseconds);
}

function hangUp() {
  clearTimeout(timer);
  if (stream) stream.close();
  stream = undefined;
}

function lose() {
  hangUp();
  setAway(true);
  connectIn(RETRY_MS);
}

/**
 * @param {string} event
 * @param {(data: string) => void} handle
 */
function on(event, handle) {
  if (stream) stream.addEventListener(event, (message) => {
    connectIn(LONGEST_SILENCE_MS);
    handle(/** @type {MessageEvent<string>} */ (message).data);
  });
}

function rest() {
  hangUp();
  isResting = true;
}

function listen() {
  hangUp();
  stream = new EventSource("stream");
  connectIn(PATIENCE_MS);
  stream.addEventListener("error", lose);
  on("sheet", (data) => show(JSON.parse(data)));
  on("beat", () => post("here", {}).catch(lose));
  on("closed", (data) => {
    rest();
    show(JSON.parse(data));
  });
  on("replaced", () => {
    rest();
    setAway(true);
  });
}

/** @param {Reply} reply */
function take(reply) {
  if (reply.sheet) show(reply.sheet);
  if (reply.sheet || reply.joined) isJoined = Boolean(reply.joined);
  if (reply.joined) listen();
  if (reply.refusal || reply.joined === undefined) write("refusal", reply.refusal || "");
}

/** Asks whether this phone has a seat, and takes the whole view anew. */
function connect() {
  hangUp();
  isResting = false;
  const own = ++attempt;
  post("join", {action: "look", code}).then((reply) => own === attempt && take(reply), () => own === attempt && lose());
}

/** @type {import("./parts.js").Act} */
async function act(action, value = "") {
  if (isResting) {
    connect();
    return false;
  }
  if (action === "code") code = value;
  try {
    const reply = await post(isJoined ? "act" : "join", {action, value, number, code});
    take(reply);
    return !reply.refusal;
  } catch (error) {
    lose();
    return false;
  }
}

// Phones freeze a page that is out of sight, and its connection may not survive.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("online", connect);
addEventListener("offline", lose);
addEventListener("hashchange", () => {
  code = location.hash.slice(1);
  connect();
});
connect();
offerTextSizes();
