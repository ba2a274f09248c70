// Prints the licences of the crates that are linked into the command, for the target that is named.

import { licences } from "./licences.js";

process.stdout.write(licences([], { target: process.argv[2] ?? "", feature: "cli" }));
