// The editor's state, and its talk with the server.

const PAGE_SIZE = 20;
const TYPING_PAUSE = 120;
const start = JSON.parse(byId("start").textContent);
learnEmotions(start.emotions);
// `saved` is the text that was last read or written, and `revision` names that state of the file.
const files = new Map(
  start.files.map(({ name, text, revision }) => [name, { name, text, saved: text, revision }]),
);
const query = { view: "matches", show: start.show, search: "", trial: "", limit: PAGE_SIZE };
let current = files.values().next().value;
let result = null; // the last one whose rules had no error
let hybridCache = new Map();

const isDirty = (file) => file.text !== file.saved;
const drafts = () =>
  Object.fromEntries([...files.values()].filter(isDirty).map(({ name, text }) => [name, text]));

async function post(action, body) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${action}`, request).catch(() => {
    throw new Error("The editor has stopped. Copy your changes, and run aece edit again.");
  });
  const answer = await response.json();
  if (!response.ok)
    throw Object.assign(new Error(answer.error), { conflict: response.status === 409 });
  return answer;
}

function alertWith(kind, ...children) {
  Object.assign(fill(byId("alert"), children), { hidden: !kind, kind });
}

function complain(arabic, error, kind = "action") {
  const close = element(
    "button.push",
    { onclick: () => alertWith(null), "aria-label": "إغلاق · Close" },
    "✕",
  );
  alertWith(kind, arabic, element("span", { dir: "ltr" }, isolated(error.message)), close);
}

/** `action` runs once at a time, and once more if it was called for meanwhile. */
function oneAtATime(action) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await action(() => wanted);
      }
    } finally {
      running = false;
    }
  };
}

const check = oneAtATime(async (outdated) => {
  const revisions = Object.fromEntries(
    [...files.values()].map(({ name, revision }) => [name, revision]),
  );
  const text = current.text;
  let answer;
  try {
    answer = await post("check", { ...query, file: current.name, drafts: drafts(), revisions });
  } catch (error) {
    return complain("تعذّر تحديث النتائج.", error, "check");
  }
  if (outdated() || text !== current.text) return;
  if (byId("alert").kind === "check") alertWith(null);
  // A save that crossed this request makes its news of the disk old.
  for (const stored of answer.changed)
    if (files.get(stored.name).revision === revisions[stored.name]) follow(stored);
  learnEmotions(answer.emotions);
  drawProblems(answer);
  byId("list").classList.toggle("stale", !answer.figures);
  if (!answer.figures) {
    byId("list").querySelector(".notice")?.remove();
    return byId("list").prepend(
      notice("صحّح الأخطاء لتتحدّث النتائج.", "Mend the errors to update the results."),
    );
  }
  // Coming back to the window asks again, and must not wipe out a selection.
  const drawn = JSON.stringify([answer, query, current.name]);
  if (drawn !== result?.drawn || byId("list").querySelector(".notice")) {
    result = { ...answer, drawn };
    for (const draw of [drawTabs, drawChoices, drawList]) draw(result);
    drawFigures(result.figures);
    drawHybrid(result.reviews, (at) => hybridCache.get(result.reviews[at].text));
  }
  compare();
});
const checkSoon = debounced(check, TYPING_PAUSE);

const compare = oneAtATime(async () => {
  const shown = result;
  if (query.view === "examples" || !shown.reviews.length) return;
  const texts = shown.reviews.map(({ text }) => text);
  const answer = await post("hybrid", { drafts: drafts(), texts }).catch(() => null);
  if (!answer || shown !== result) return;
  if (answer.state === "loading") return void setTimeout(compare, 500);
  if (answer.state === "absent") {
    for (const slot of byId("list").querySelectorAll(".hybrid")) fill(slot);
    const about = element(
      "p.notice",
      "نتيجة الهجين غير متاحة.",
      english(`No hybrid result: ${answer.reason}`),
    );
    if (!byId("list").querySelector(".notice")) byId("list").prepend(about);
    return;
  }
  const drawn = JSON.stringify(answer);
  if (shown.hybrid === drawn) return;
  shown.hybrid = drawn;
  learnEmotions(answer.emotions);
  hybridCache = new Map(texts.map((text, at) => [text, answer.causes[at]]));
  drawHybrid(shown.reviews, (at) => answer.causes[at]);
});

function ask(change) {
  Object.assign(query, { limit: PAGE_SIZE }, change);
  if (!change.limit) byId("list").scrollTop = 0;
  check();
}

/** A file has changed on disk. Unsaved work is never replaced, and never replaces, unasked. */
function follow({ name, text, revision }) {
  const file = files.get(name);
  const settle = (keptText) => {
    Object.assign(file, { saved: text, revision, text: keptText });
    if (file === current && box.value !== keptText) replaceText(keptText);
    if (byId("alert").kind === "disk") alertWith(null);
    drawState();
    check();
  };
  if (!revision) return settle(file.text); // it was deleted, so this may be the last copy
  if (!isDirty(file) || file.text === text) return settle(text);
  alertWith(
    "disk",
    element("bdi", name),
    both(
      "تغيّر على القرص منذ فتحته، ولن يُكتب فوقه.",
      "changed on disk, and will not be overwritten.",
    ),
    element(
      "button.button.push",
      { onclick: () => settle(text) },
      both("حمّل نسخة القرص", "Load the disk's version"),
    ),
    element(
      "button.button",
      { onclick: () => settle(file.text) },
      both("اعتمد نسختي", "Keep mine instead"),
    ),
  );
}

function drawState() {
  setOptions(
    byId("file"),
    [...files.values()].map((file) => [file.name, file.name + (isDirty(file) ? " •" : "")]),
    current.name,
  );
  byId("save").disabled = !isDirty(current);
  const clean = current.revision ? both("محفوظ", "Saved") : both("ملف جديد", "New file");
  fill(byId("state"), isDirty(current) ? both("تعديلات لم تُحفظ", "Unsaved changes") : clean);
}

function openFile(name) {
  current = files.get(name);
  box.value = current.text;
  box.setSelectionRange(0, 0);
  byId("code").scrollTop = 0;
  paint();
  markLines([]);
  drawState();
  unpick();
  ask({ show: query.show.startsWith("rule:") ? "file" : query.show });
}

function reveal({ file, line }) {
  if (!files.has(file)) return;
  if (file !== current.name) openFile(file);
  goToLine(line);
}

const save = oneAtATime(async () => {
  const [file, text] = [current, current.text];
  if (!isDirty(file)) return;
  try {
    const { revision } = await post("save", { file: file.name, text, revision: file.revision });
    Object.assign(file, { saved: text, revision });
    alertWith(null);
  } catch (error) {
    if (!error.conflict) complain("لم يُحفظ الملف.", error);
  }
  drawState();
  check();
});

box.placeholder = [
  "rules:",
  "  - id: my-rule",
  "    position: follow",
  "    emotion: joy",
  "    cues:",
  "      - يفتح النفس",
].join("\n");
box.oninput = () => {
  current.text = box.value;
  paint();
  drawState();
  checkSoon();
};
fill(
  byId("tabs"),
  Object.keys(VIEWS).map((view) =>
    element(
      "button",
      { id: `tab-${view}`, role: "tab", onclick: () => ask({ view }) },
      both(...VIEWS[view]),
    ),
  ),
);
byId("file").onchange = ({ target }) => openFile(target.value);
byId("save").onclick = save;
byId("show").onchange = ({ target }) => ask({ show: target.value });
byId("search").oninput = ({ target }) => ask({ search: target.value });
byId("trial").oninput = ({ target }) => ask({ trial: target.value });
addEventListener("keydown", (event) => {
  if (event.key === "Escape") unpick();
  // `code` names the key itself, which types س on an Arabic keyboard.
  if ((event.ctrlKey || event.metaKey) && event.code === "KeyS") {
    event.preventDefault();
    save();
  }
});
addEventListener("focus", check);
addEventListener(
  "beforeunload",
  (event) => [...files.values()].some(isDirty) && event.preventDefault(),
);
openFile(current.name);
