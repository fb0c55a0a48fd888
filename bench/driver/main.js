// node main.js LOAD SERVERS runs one load and prints its samples. SERVERS is JSON, as is the output.

import * as loads from "./loads.js";

const [load, servers] = process.argv.slice(2);
const samples = await loads[load](JSON.parse(servers));
process.stdout.write(JSON.stringify(samples), () => process.exit());
