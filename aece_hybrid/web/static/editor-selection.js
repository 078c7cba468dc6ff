// Turning words selected in a review into a cue or an example.

let picked = null;

/** The selected part of a review, in code points. */
function selectedWords() {
  const selection = getSelection();
  if (selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const pieces = [...byId("list").querySelectorAll(".source [data-start]")].filter((piece) =>
    range.intersectsNode(piece),
  );
  const source = pieces[0]?.closest(".source");
  if (!source) return null;
  const last = pieces.findLast((piece) => source.contains(piece));
  const offset = (piece, node, units, fallback) =>
    Number(piece.dataset.start) +
    Array.from(piece.textContent.slice(0, piece.firstChild === node ? units : fallback)).length;
  const start = offset(pieces[0], range.startContainer, range.startOffset, 0);
  const end = offset(last, range.endContainer, range.endOffset, Infinity);
  const { text } = source.dataset;
  const words = Array.from(text).slice(start, end).join("").trim();
  return words ? { text, start, end, words } : null;
}

function pick() {
  const selected = selectedWords();
  if (!selected) return;
  if (!picked) {
    const own = result.rules.filter(({ file }) => file === current.name);
    const atCaret = own.findLast(({ line }) => line <= caretLine()) ?? own[0];
    const shown = query.show.startsWith("rule:") ? query.show.slice("rule:".length) : atCaret?.id;
    setOptions(
      byId("target"),
      [...own.map(({ id }) => [id, id]), ["", "قاعدة جديدة · New rule"]],
      shown ?? "",
    );
    setOptions(
      byId("feeling"),
      [...looks.keys()].map((id) => [id, plainName(id)]),
    );
    drawPicker();
  }
  picked = selected;
  fill(byId("picked"), picked.words);
  byId("picker").hidden = false;
}

function drawPicker() {
  const isNew = byId("target").value === "";
  byId("position").hidden = byId("feeling").hidden = !isNew;
  for (const button of document.querySelectorAll("[data-add]"))
    button.disabled = isNew && button.dataset.add !== "cues";
}

function unpick() {
  picked = null;
  byId("picker").hidden = true;
}

async function add(key) {
  const [file, source] = [current, current.text];
  const choice = {
    rule: byId("target").value,
    position: byId("position").value,
    emotion: byId("feeling").value,
  };
  try {
    const { text, line } = await post("add", {
      ...picked,
      ...choice,
      key,
      source,
    });
    if (file !== current || source !== current.text) return;
    unpick();
    replaceText(text);
    goToLine(line);
  } catch (error) {
    complain("تعذّرت الإضافة.", error);
  }
}

byId("target").onchange = drawPicker;
byId("unpick").onclick = unpick;
for (const button of document.querySelectorAll("[data-add]"))
  button.onclick = () => add(button.dataset.add);
document.addEventListener("selectionchange", debounced(pick, 150));
