// What both pages draw with. Every piece of a user's text goes into the page as a text node.

const byId = (id) => document.getElementById(id);
const digits = new Intl.NumberFormat("en");
const looks = new Map();
const CLIP_LENGTH = 450;

/** `element("p.soft", {title}, ...children)`. `tone` sets the colour, and `onclick` a handler. */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name === "tone") node.style.setProperty("--tone", value);
      else if (name === "share") node.style.setProperty("--share", value);
      else if (name.startsWith("on")) node[name] = value;
      else if (value != null) node.setAttribute(name, value);
    }
  }
  return fill(node, children);
}

function fill(node, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  node.replaceChildren(fragment);
  return node;
}

const english = (text) => text && element("span", { lang: "en" }, text);
const both = (arabic, translation) => [element("bdi", arabic), english(translation)];
const figure = (value) => element("span.figure", value.toFixed ? digits.format(value) : value);
const notice = (arabic, translation) => element("p.notice", arabic, english(translation));
const nothing = (arabic, translation) => element("p.empty", arabic, english(translation));
const moreButton = (onclick) =>
  element("button.more", { onclick }, both("عرض المزيد", "Show more"));

function face(emotion) {
  const part = (tag, attributes) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const name in attributes) node.setAttribute(name, attributes[name]);
    return node;
  };
  const svg = part("svg", { class: "face", viewBox: "0 0 24 24", "aria-hidden": true });
  svg.append(
    part("circle", { cx: 12, cy: 12, r: 10.5 }),
    part("path", { d: looks.get(emotion).face }),
  );
  return svg;
}

const toneOf = (emotion) => looks.get(emotion).colour;
const nameOf = (emotion) => both(looks.get(emotion).arabic, looks.get(emotion).english);
const plainName = (emotion) => `${looks.get(emotion).arabic} ${looks.get(emotion).english}`.trim();

function setOptions(select, options, value = select.value) {
  fill(
    select,
    options.map(([key, label]) => element("option", { value: key }, label)),
  );
  select.value = value;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}

const tag = ({ emotion, note }) =>
  element(
    "bdi.tag",
    { tone: toneOf(emotion), title: note, dir: "rtl" },
    face(emotion),
    nameOf(emotion),
  );

/**
 * A text with its causes shaded and named, and its cues underlined. Offsets count code points.
 * A cause may have `focus` and a `note`, and `hits` are the ranges that a search found.
 * A long text shows about `clip` letters around `centre` until the reader asks for the rest.
 */
function highlighted(text, causes, { hits = [], clip = CLIP_LENGTH, centre } = {}) {
  // A run of line breaks shows as one, in as many code points.
  const letters = Array.from(
    text.replace(/[\r\n]\s*/g, (run) => "\n".padEnd(run.length, "\u200b")),
  );
  centre ??= hits[0]?.[0] ?? causes.find((cause) => cause.focus)?.start ?? 0;
  let [from, to] = [0, letters.length];
  if (to > clip * 1.3) {
    const nextWord = (at) =>
      at + letters.slice(at, at + 30).findIndex((letter) => /\s/.test(letter)) + 1;
    from = centre > clip / 2 ? nextWord(Math.floor(centre - clip / 3)) : 0;
    to = Math.min(to, nextWord(from + clip));
  }
  const tags = new Map();
  const [inCause, inCue, inHit] = [0, 1, 2].map(() => new Array(letters.length));
  for (const [at, cause] of causes.entries()) {
    inCause.fill(cause, cause.start, cause.end);
    if (cause.cue) inCue.fill(cause, cause.cue.start, cause.cue.end);
    // A name between a cause and the cue right after it would break up the phrase.
    const gap = cause.cue?.start - cause.end;
    const adjoins = gap === 1 && !(causes[at + 1]?.start < cause.cue.end);
    tags.set(adjoins ? cause.cue.end : cause.end, cause);
  }
  for (const [start, end] of hits) inHit.fill(true, start, end);

  const block = element("p.text", { dir: /\p{Script=Arabic}/u.test(text) ? "rtl" : "auto" });
  const onclick = () => block.replaceWith(highlighted(text, causes, { hits, clip: Infinity }));
  const rest = () => element("button.rest", { onclick, title: "النص كاملًا · Whole text" }, "…");
  if (from) block.append(rest());
  for (let start = from, end = from; start < to; start = end) {
    const [cause, cue, hit] = [inCause[start], inCue[start], inHit[start]];
    do end++;
    while (
      end < to &&
      !tags.has(end) &&
      inCause[end] === cause &&
      inCue[end] === cue &&
      inHit[end] === hit
    );
    const owner = cause ?? cue;
    const classes = [cause && ".cause", cause?.focus && ".focus", cue && ".cue", hit && ".hit"];
    const about = {
      "data-start": start,
      tone: owner ? toneOf(owner.emotion) : "",
      title: owner?.note,
    };
    const selector = (owner ? "mark" : "span") + classes.filter(Boolean).join("");
    block.append(element(selector, about, letters.slice(start, end).join("")));
    if (tags.has(end)) block.append(tag(tags.get(end)));
  }
  if (to < letters.length) block.append(rest());
  return block;
}

/** One of several readings of the same review, under its name. */
const side = (arabic, translation, content) =>
  element("div.side", element("span.soft", both(arabic, translation)), content);

function debounced(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
