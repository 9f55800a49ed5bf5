import { serve } from "./server";

const asked = process.argv[2] ?? process.env.PORT;
const { url } = await (asked ? serve("dist", Number(asked)) : serve("dist", 8080).catch(() => serve("dist", 0)));
console.log(`Spreadlab is running at ${url}`);
