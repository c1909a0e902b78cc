// Runs `tsc --checkJs --strict` on the page's scripts and reports the errors in those that .biome.json does not exclude.
// The compiler itself cannot exclude a file that a checked file imports.

import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";

const COMPILER_OPTIONS = "--allowJs --checkJs --strict --noEmit --pretty false --target esnext --module preserve".split(" ");

const { includes } = JSON.parse(readFileSync(".biome.json", "utf8")).files;
const isChecked = (path) => !includes.includes(`!${path}`);

/** Return the diagnostics for `paths`, compiled against the standard `libraries`. Indented lines continue a diagnostic. */
function listDiagnostics(paths, libraries) {
  const { error, status, stdout, stderr } = spawnSync("tsc", [...COMPILER_OPTIONS, "--lib", libraries, ...paths], {
    encoding: "utf8",
  });
  if (error || (status !== 0 && !stdout)) throw error ?? new Error(`tsc exited with status ${status}: ${stderr}`);
  return stdout.split(/\n(?! )/).filter((diagnostic) => diagnostic && isChecked(diagnostic.split("(")[0]));
}

const paths = globSync("referee/web/static/**/*.js").filter(isChecked);
const isWorker = (path) => path.endsWith("service-worker.js");
const diagnostics = [
  ...listDiagnostics(
    paths.filter((path) => !isWorker(path)),
    "esnext,dom",
  ),
  ...listDiagnostics(paths.filter(isWorker), "esnext,webworker"),
];

console.log(diagnostics.join("\n") || `No type errors in ${paths.length} files.`);
process.exitCode = diagnostics.length ? 1 : 0;
