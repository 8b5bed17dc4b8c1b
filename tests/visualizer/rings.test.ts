// Biome refuses a ring of imports in www/. Nothing does so for Rust, so this reads the paths in each crate.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ROOTS = ["src", "crates/search/src", "crates/judge/src"];

const filesIn = (root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => name.replaceAll("\\", "/"));

const moduleOf = (file) => ["crate", ...file.replace(/(^lib|\/mod)?\.rs$/, "").split("/")].filter(Boolean).join("::");

/** Every path that the file's code names, from the crate's root. */
function pathsIn(root, file) {
  let code = readFileSync(`${root}/${file}`, "utf8").replace(/\/\/.*|#\[cfg\(test\)\][\s\S]*/g, "");
  const group = /((?:\w+::)+)\{([^{}]*)\}/g;
  while (code.match(group)) code = code.replace(group, (_, stem, items) => items.replace(/\w[\w:]*/g, `${stem}$&`));
  return (code.match(/\w+(::\w+)+/g) ?? []).map((path) => {
    let whole = path.startsWith("crate::") ? path : `${moduleOf(file)}::${path}`;
    while (/\w+::super::/.test(whole)) whole = whole.replace(/\w+::super::/, "");
    return whole;
  });
}

/** For each module directly inside `parent`, the others that it uses, by their own names or through `parent`'s. */
function usesWithin(root, parent) {
  const files = filesIn(root);
  const below = (path) =>
    path.startsWith(`${moduleOf(parent)}::`) ? path.slice(moduleOf(parent).length + 2).split("::") : [];
  const uses = new Map(files.flatMap((file) => below(moduleOf(file)).slice(0, 1)).map((name) => [name, new Set()]));
  const exported = pathsIn(root, parent)
    .map(below)
    .filter(([first]) => uses.has(first));
  for (const file of files) {
    const [user] = below(moduleOf(file));
    for (const [name] of user ? pathsIn(root, file).map(below) : []) {
      const used = uses.has(name) ? name : exported.find((path) => path.at(-1) === name)?.[0];
      if (used && used !== user) uses.get(user).add(used);
    }
  }
  return uses;
}

function ringsIn(uses) {
  const [rings, seen] = [[], new Set()];
  function follow(name, trail) {
    if (trail.includes(name)) rings.push([...trail.slice(trail.indexOf(name)), name].join(" → "));
    if (seen.has(name)) return;
    seen.add(name);
    for (const used of uses.get(name)) follow(used, [...trail, name]);
  }
  for (const name of uses.keys()) follow(name, []);
  return rings;
}

const PARENTS = ROOTS.flatMap((root) =>
  filesIn(root)
    .filter((file) => /(^lib|\/mod)\.rs$/.test(file) || existsSync(`${root}/${file.slice(0, -3)}`))
    .map((file) => [root, file]),
);

test.each(PARENTS)("the modules of %s/%s form no ring", (root, parent) => {
  expect(ringsIn(usesWithin(root, parent))).toEqual([]);
});

test("a ring is found, even through a name that the crate exports", () => {
  const uses = usesWithin("crates/search/src", "lib.rs");
  uses.get("board").add("error");
  expect(ringsIn(uses).join()).toMatch(/board → error|error → board/);
});
