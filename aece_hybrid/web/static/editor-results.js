// Drawing what the server found.

const ROW_LENGTH = 160;
const GOOD = "var(--good)";
const BAD = "var(--bad)";
const VIEWS = {
  matches: ["المطابقات", "Matches"],
  changes: ["التغييرات", "Changes"],
  examples: ["الأمثلة", "Examples"],
};
const OUTCOMES = {
  passed: [GOOD, "✓", "ناجح", "Passes"],
  failed: [BAD, "✗", "فاشل", "Fails"],
  known: ["var(--warn)", "!", "إخفاق معروف", "Known failure"],
};

const signed = (value, places = 0) =>
  `${value < 0 ? "−" : "+"}${places ? Math.abs(value).toFixed(places) : digits.format(Math.abs(value))}`;
const chip = (tone, ...children) => element("span.chip", { tone }, children);
const placeKey = (causes) => causes.map(({ start, end, emotion }) => [start, end, emotion]).join();

function learnEmotions(emotions) {
  for (const look of emotions) looks.set(look.id, look);
}

/** Where the rows of one review all look, so that they can be compared. */
const centreOf = ({ gained = [], lost = [], chosen = [] }) =>
  [...gained, ...lost, ...chosen][0]?.start ?? 0;

function marked(review, causes, focused = []) {
  const { text } = review;
  const starts = new Set(focused.map(({ start }) => start));
  const noteOf = ({ score, rules }) => rules && [score.toFixed(2), ...rules].join(" · ");
  const noted = causes.map((cause) => ({
    ...cause,
    note: noteOf(cause),
    focus: starts.has(cause.start),
  }));
  const block = highlighted(text, noted, { clip: ROW_LENGTH, centre: centreOf(review) });
  return element("div.source", { "data-text": text }, block);
}

function drawFigures({ reviews, causes, gained, lost, f1, savedF1 }) {
  const item = (value, ...label) => element("li", element("strong", value), both(...label));
  const change = f1 - (savedF1 ?? f1);
  const delta = element(`small.${change < 0 ? "bad" : "good"}`, figure(signed(change, 4)));
  fill(
    byId("figures"),
    item(figure(reviews), "المراجعات", "Reviews"),
    item(figure(causes), "الأسباب", "Causes"),
    item(
      element(gained ? "span.good" : "span", figure(gained && signed(gained))),
      "مكتسَب",
      "Gained",
    ),
    item(element(lost ? "span.bad" : "span", figure(lost && signed(-lost))), "مفقود", "Lost"),
    f1 !== null && item([figure(f1.toFixed(4)), change !== 0 && delta], "التطابق التام", "Span F1"),
  );
}

function drawProblems({ problems, examples }) {
  const here = ({ file }) => file === current.name;
  markLines([
    ...problems.filter(here).map(({ line }) => [line, "!"]),
    ...examples.map(({ line, outcome }) => [line, OUTCOMES[outcome][1]]),
    ...problems.filter((problem) => here(problem) && problem.fatal).map(({ line }) => [line, "✗"]),
  ]);
  const entry = (problem) => {
    const place = here(problem) ? `line ${problem.line}` : `${problem.file}:${problem.line}`;
    const about = {
      dir: "ltr",
      tone: problem.fatal ? BAD : "var(--warn)",
      onclick: () => reveal(problem),
    };
    return element(
      "li",
      element("button", about, element("strong", place), isolated(problem.message)),
    );
  };
  fill(byId("problems"), problems.map(entry));
  const errors = problems.filter(({ fatal }) => fatal).length;
  const failing = examples.filter(({ outcome }) => outcome === "failed").length;
  fill(
    byId("verdict"),
    errors
      ? chip(BAD, "✗", both("أخطاء", "Errors"), figure(errors))
      : chip(GOOD, "✓", both("لا أخطاء", "No errors")),
    failing > 0 && chip(BAD, "✗", both("أمثلة فاشلة", "Failing examples"), figure(failing)),
  );
}

/** An English message, in which each quoted piece keeps its own direction. */
const isolated = (message) =>
  message
    .split(/(?<=")([^"]*\p{Script=Arabic}[^"]*)(?=")/u)
    .map((piece, at) => (at % 2 ? element("bdi", piece) : piece));

function drawTabs({ counts, examples }) {
  const passing = examples.filter(({ outcome }) => outcome === "passed").length;
  const failed = examples.some(({ outcome }) => outcome === "failed");
  const badges = {
    matches: chip("", figure(counts.matches)),
    changes: chip("", figure(counts.changes)),
    examples: chip(failed ? BAD : GOOD, figure(`${passing} / ${examples.length}`)),
  };
  for (const [name, label] of Object.entries(VIEWS)) {
    const tab = byId(`tab-${name}`);
    tab.setAttribute("aria-selected", name === query.view);
    fill(tab, both(...label), badges[name]);
  }
}

function exampleCard(example) {
  const [tone, sign, ...label] = OUTCOMES[example.outcome];
  const link = element(
    "button",
    { dir: "ltr", onclick: () => reveal(example) },
    `${example.rule}:${example.line}`,
  );
  const kind = example.counter && element("span", both("مثال مضاد", "Counter-example"));
  const written = element("p.text", { dir: "rtl" }, example.written);
  const found = marked(example, example.causes);
  return element(
    "article.review",
    { "data-outcome": example.outcome },
    element("div.row.soft", chip(tone, sign, both(...label)), link, kind),
    example.outcome === "passed"
      ? found
      : [side("المكتوب", "Written", written), side("القواعد", "Rules", found)],
    example.reason && element("p.soft", { dir: "ltr" }, isolated(example.reason)),
  );
}

function reviewCard(review, rules) {
  const { causes, gold, gained, lost, before } = review;
  const change = (isGain, sign, label) => (cause) => {
    // Losing a wrong cause is good news.
    const tone = isGain === (cause.correct ?? true) ? GOOD : BAD;
    const verdict = gold && (cause.correct ? both("صحيح", "right") : both("خاطئ", "wrong"));
    return chip(
      tone,
      sign,
      both(...label),
      element("strong", element("bdi", cause.text)),
      verdict && ["·", verdict],
    );
  };
  const link = (id) => {
    const rule = rules.find((each) => each.id === id);
    return rule
      ? element("button", { dir: "ltr", onclick: () => reveal(rule) }, id)
      : element("bdi", id);
  };
  const told = review.chosen.length ? review.chosen : causes;
  const agrees = gold && placeKey(gold) === placeKey(causes);
  return element(
    "article.review",
    element(
      "div.row.soft",
      review.number === null
        ? chip("", both("جملتك", "Your sentence"))
        : element("bdi", { dir: "ltr" }, review.id),
      gained.map(change(true, "+", ["مكتسَب", "Gained"])),
      lost.map(change(false, "−", ["مفقود", "Lost"])),
      element("span.row.push", [...new Set(told.flatMap((cause) => cause.rules))].map(link)),
    ),
    lost.length > 0 && side("المحفوظ", "Saved", marked(review, before, lost)),
    side("القواعد", "Rules", marked(review, causes, gained.length ? gained : review.chosen)),
    element("div.hybrid"),
    gold && side("المرجع", "Gold", agrees ? sameAsRules() : marked(review, gold)),
  );
}

const sameAsRules = () => element("span.agrees", both("= مثل القواعد", "same as the rules"));

function drawHybrid(reviews, found) {
  byId("list")
    .querySelectorAll(".hybrid")
    .forEach((slot, at) => {
      const causes = found(at);
      const review = reviews[at];
      const content =
        causes &&
        (placeKey(causes) === placeKey(review.causes) ? sameAsRules() : marked(review, causes));
      fill(slot, side("الهجين", "Hybrid", content ?? element("span.agrees", "…")));
    });
}

function drawList(result) {
  const { reviews, examples, rules, counts } = result;
  const list = byId("list");
  const top = list.scrollTop;
  byId("controls").hidden = query.view === "examples";
  byId("show").hidden = query.view !== "matches";
  if (query.view === "examples") {
    const order = ({ outcome }) => ["failed", "known", "passed"].indexOf(outcome);
    const sorted = [...examples].sort((a, b) => order(a) - order(b));
    fill(
      list,
      sorted.length
        ? sorted.map(exampleCard)
        : nothing("لا أمثلة في هذا الملف بعد", "This file has no examples yet"),
    );
  } else {
    const empty =
      query.view === "changes"
        ? nothing("لم يتغير شيء منذ آخر حفظ", "Nothing has changed since the last save")
        : nothing("لا مراجعات تطابق هذا الاختيار", "No reviews match");
    const more =
      counts[query.view] > query.limit && moreButton(() => ask({ limit: query.limit + PAGE_SIZE }));
    fill(list, reviews.length ? reviews.map((review) => reviewCard(review, rules)) : empty, more);
  }
  list.scrollTop = top;
}

function drawChoices({ rules, figures }) {
  const own = rules.filter(({ file }) => file === current.name);
  setOptions(
    byId("show"),
    [
      ["file", "قواعد هذا الملف · This file"],
      ["all", "كل المراجعات · All reviews"],
      ["none", "بلا سبب · No cause found"],
      ...(figures.f1 === null ? [] : [["wrong", "تخالف المرجع · Unlike the labels"]]),
      ...own.map(({ id, count }) => [`rule:${id}`, `\u2066${id} (${digits.format(count)})\u2069`]),
    ],
    query.show,
  );
}
