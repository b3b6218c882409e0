// For pages that a phone may meet because it was put out: it keeps no board that it has lost.

import { dropLostPages } from "./kept_pages.js";

dropLostPages();
