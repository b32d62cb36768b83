import { test } from "node:test";

import { launchFirefox } from "./browsers.js";
import { goThroughTheMonth } from "./month.js";

test("a team goes from an empty folder to a month that ties out, in Firefox", (t) =>
  goThroughTheMonth(t, launchFirefox, { isAudited: false }));
