// The system's Chromium, drawing without a graphics card.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** `CHROMIUM` may name the program. @param {string[]} flags */
export function launch(flags = []) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}
