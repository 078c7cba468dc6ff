// The text box: colours, line numbers, marks on lines, and edits that Undo can take back.

const box = byId("text");
let paintedLines = [];

function paintLine(line) {
  const [, indent, key, value, comment] = line.match(
    /^([\s-]*)([\w-]+:(?=\s|$))?((?:"[^"]*"|(?<=\S)#|[^#])*)(.*)$/s,
  );
  const pieces = value
    .split(/(\[[^[\]]*\])/)
    .map((piece, at) => (at % 2 ? element("span.bracketed", piece) : piece));
  return element(
    "div",
    indent,
    key && element("span.key", key),
    pieces,
    comment && element("span.comment", comment),
  );
}

/** How many items two sequences share at their starts, and then at their ends. */
function sharedEnds(old, now) {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return [head, tail];
}

function paint() {
  const lines = box.value.split("\n");
  const [head, tail] = sharedEnds(paintedLines, lines);
  const nodes = Array.from(byId("lines").children);
  for (const node of nodes.slice(head, nodes.length - tail)) node.remove();
  const fresh = fill(
    document.createDocumentFragment(),
    lines.slice(head, lines.length - tail).map(paintLine),
  );
  byId("lines").insertBefore(fresh, nodes[nodes.length - tail] ?? null);
  paintedLines = lines;
  box.scrollTop = 0;
}

/** `marks` are [line, sign], of which the last for a line shows. */
function markLines(marks) {
  for (const node of byId("lines").querySelectorAll("[data-mark]")) delete node.dataset.mark;
  for (const [line, sign] of marks)
    byId("lines").children[line - 1]?.setAttribute("data-mark", sign);
}

const caretLine = () => box.value.slice(0, box.selectionStart).split("\n").length;

function goToLine(line) {
  const end = paintedLines.slice(0, line).join("\n").length;
  box.setSelectionRange(end, end);
  box.focus({ preventScroll: true });
  byId("lines").children[line - 1]?.scrollIntoView({ block: "center" });
}

function type(text, start = box.selectionStart, end = box.selectionEnd) {
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, end);
  // No other way of editing keeps the browser's undo history.
  if (!document.execCommand("insertText", false, text)) {
    box.setRangeText(text, start, end, "end");
    box.dispatchEvent(new Event("input"));
  }
}

function replaceText(text) {
  const [old, now] = [box.value, text].map((each) => each.split(/(?<=\n)/));
  const [head, tail] = sharedEnds(old, now);
  const start = old.slice(0, head).join("").length;
  const length = old.slice(head, old.length - tail).join("").length;
  type(now.slice(head, now.length - tail).join(""), start, start + length);
}

// Enter keeps the indentation, and starts the next item of a list of cues.
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.shiftKey) return;
  event.preventDefault();
  const before = box.value.slice(0, box.selectionStart);
  const [, indent, dash, rest] = before
    .slice(before.lastIndexOf("\n") + 1)
    .match(/^( *)(- +)?(.*)$/s);
  const isKey = /^[\w-]+:(\s|$)/.test(rest);
  const opens = isKey && rest.trimEnd().endsWith(":");
  const lead = isKey ? " ".repeat(dash?.length ?? 0) : rest ? (dash ?? "") : "";
  type(`\n${indent}${lead}${opens ? "  " : ""}`);
});

byId("direction").onclick = () => {
  byId("sheet").dir = byId("sheet").dir === "rtl" ? "ltr" : "rtl";
};
