// Draws the parts of a sheet. All text goes in as text, never as markup.

/**
 * @typedef {{text: string, action: string, primary: boolean}} Button
 * @typedef {{art: string, name: string, action: string, chosen: boolean}} Card
 * @typedef {{tiles: string, art: string[], text: string, figure: string, own: boolean, action: string}} Row
 * @typedef {{text: string, name: string, action: string, look: string}} Cell
 * @typedef {{kind: "text", text: string}
 *   | {kind: "cards", label: string, cards: Card[], small: boolean}
 *   | {kind: "rows", rows: Row[]}
 *   | {kind: "buttons", buttons: Button[]}
 *   | {kind: "keypad", label: string, erase: string, masked: boolean,
 *       ofRepeat: string, ofTried: string, tried: string[], send: Button}
 *   | {kind: "field", label: string, code: boolean, send: Button}
 *   | {kind: "grid", label: string, cells: Cell[][]}} Part
 * @typedef {(action: string, value?: string) => Promise<boolean>} Act True if it was accepted.
 */

const DIGITS = 4;

/** What outlasts a redrawing. */
export const kept = {digits: "", text: "", isGridOpen: false};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} art
 * @param {string} name
 */
function picture(art, name) {
  return Object.assign(make("img", ""), {src: `art/${art}`, alt: name, draggable: false});
}

/**
 * @param {string} className
 * @param {string} key By which the focus finds it again.
 * @param {Node | string} content
 * @param {() => unknown} onTap
 */
function tappable(className, key, content, onTap) {
  const element = make("button", className, content);
  element.type = "button";
  element.dataset.key = key;
  element.disabled = key === "";
  element.addEventListener("click", onTap);
  return element;
}

/**
 * @param {Button} button
 * @param {() => unknown} onTap
 */
function labelled(button, onTap) {
  return tappable(button.primary ? "primary" : "", button.action, button.text, onTap);
}

/** @param {string[]} faces */
function tiles(faces) {
  return make("span", "tiles", ...faces.map((face) => make("span", "", ...face)));
}

/**
 * @param {Card} card
 * @param {Act} act
 */
function drawCard(card, act) {
  const image = picture(card.art, card.name);
  if (!card.action) return make("li", "", image);
  const button = tappable("", card.action, image, () => act(card.action));
  button.setAttribute("aria-pressed", String(card.chosen));
  return make("li", "", button);
}

/**
 * @param {Row} row
 * @param {Act} act
 */
function drawRow(row, act) {
  const item = make("li", row.own ? "own" : "");
  const holder = row.action ? item.appendChild(tappable("", row.action, "", () => act(row.action))) : item;
  if (row.action) holder.setAttribute("aria-pressed", String(row.own));
  if (row.tiles) holder.append(tiles([...row.tiles]));
  holder.append(
    make("span", "art", ...row.art.map((art) => picture(art, ""))),
    make("span", "words", row.text),
    make("span", "figure", row.figure));
  return item;
}

/**
 * A repeated digit, or a guess that has been made. Either can still be sent.
 * @param {Element} typed
 * @param {string[]} faces
 * @param {Extract<Part, {kind: "keypad"}>} part
 */
function markSlips(typed, faces, part) {
  const repeated = faces.map((face) => face !== "" && faces.indexOf(face) !== faces.lastIndexOf(face));
  const wasTried = part.tried.includes(faces.join(""));
  repeated.forEach((isRepeated, place) => typed.children[place].classList.toggle("slip", isRepeated || wasTried));
  if (repeated.includes(true)) typed.append(make("small", "", part.ofRepeat));
  else if (wasTried) typed.append(make("small", "", part.ofTried));
}

/**
 * @param {Extract<Part, {kind: "keypad"}>} part
 * @param {Act} act
 */
function drawKeypad(part, act) {
  const typed = make("output", "tiles");
  typed.setAttribute("aria-label", part.label);
  /** @param {string} digits */
  const show = (digits) => {
    kept.digits = digits.slice(0, DIGITS);
    const faces = Array.from({length: DIGITS}, (_, place) => kept.digits.charAt(place));
    const shown = document.querySelector(".keypad output") || typed;
    for (const output of new Set([shown, typed])) {
      output.replaceChildren(...tiles(faces.map((face) => (face && part.masked ? "•" : face))).children);
      if (!part.masked) markSlips(output, faces, part);
    }
  };
  show(kept.digits);
  const send = labelled(part.send, async () => {
    // Taken off at once, so that digits tapped while it travels begin the next number.
    const digits = kept.digits;
    show("");
    if (!(await act(part.send.action, digits)) && kept.digits === "") show(digits);
  });
  send.classList.add("send");
  const keys = [..."1234567890"].map((key) => tappable("digit", key, key, () => show(kept.digits + key)));
  const erase = tappable("erase", "erase", part.erase, () => show(kept.digits.slice(0, -1)));
  return make("div", "keypad", typed, ...keys, erase, send);
}

/**
 * @param {Extract<Part, {kind: "field"}>} part
 * @param {Act} act
 */
function drawField(part, act) {
  const input = Object.assign(make("input", part.code ? "code" : ""), {
    id: "typed", value: kept.text, maxLength: part.code ? 8 : 80, autocomplete: "off", spellcheck: false,
    autocapitalize: part.code ? "characters" : "words", enterKeyHint: "go",
  });
  input.dataset.key = "typed";
  input.addEventListener("input", () => (kept.text = input.value));
  const send = Object.assign(labelled(part.send, () => {}), {type: "submit"});
  const form = make("form", "field", Object.assign(make("label", "", part.label), {htmlFor: "typed"}), input, send);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(part.send.action, input.value);
  });
  return form;
}

/**
 * @param {Extract<Part, {kind: "grid"}>} part
 * @param {Act} act
 */
function drawGrid(part, act) {
  const grid = make("details", "grid", make("summary", "", part.label));
  for (const row of part.cells) {
    grid.append(make("div", "", ...row.map((cell) => {
      const button = tappable(cell.look, cell.action, cell.text, () => act(cell.action));
      button.setAttribute("aria-label", cell.name);
      if (cell.look.startsWith("tab")) button.setAttribute("aria-pressed", String(cell.look !== "tab"));
      return button;
    })));
  }
  grid.open = kept.isGridOpen;
  grid.addEventListener("toggle", () => (kept.isGridOpen = grid.open));
  return grid;
}

/**
 * @param {Part} part
 * @param {Act} act
 * @returns {HTMLElement}
 */
export function draw(part, act) {
  switch (part.kind) {
  case "text":
    return make("p", "text", part.text);
  case "cards":
    return make("section", part.small ? "cards small" : "cards", make("h2", "", part.label),
      make("ul", "", ...part.cards.map((card) => drawCard(card, act))));
  case "rows":
    return make("ul", "rows", ...part.rows.map((row) => drawRow(row, act)));
  case "buttons":
    return make("div", part.buttons.length > 3 ? "buttons many" : "buttons",
      ...part.buttons.map((button) => labelled(button, () => act(button.action))));
  case "keypad":
    return drawKeypad(part, act);
  case "field":
    return drawField(part, act);
  case "grid":
    return drawGrid(part, act);
  }
}
