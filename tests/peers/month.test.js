import { test } from "node:test";

import { launchChromium } from "./browsers.js";
import { goThroughTheMonth } from "./month.js";

test("a team goes from an empty folder to a month that ties out, in Chromium", (t) =>
  goThroughTheMonth(t, launchChromium, { isAudited: true }));
