// For workerd: answers the cases that are posted to it.

import * as reread from "reread";
import { runCases } from "./run-cases.js";

export default { fetch: async (request) => Response.json(await runCases(reread, await request.json())) };
