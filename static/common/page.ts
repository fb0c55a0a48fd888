// What the server wrote into the page's shell. Every address is relative to the shell's <base>.

const written = document.body.dataset;

export const MAIN_TABLE = "MAIN";

export const table = written.table || MAIN_TABLE;

/** What follows the server's address to reach a table: nothing for the main table. */
export const pathTo = (code: string) => (code === MAIN_TABLE ? "" : `/t/${code}`);

export const tablePath = pathTo(table);

/** The versioned folder of scripts, styles and catalogues, with a slash at its end. */
export const assets = written.assets ?? "";

/** The files of the part of this page that loads in the background. */
export const laterFiles = written.later?.split(" ") ?? [];

/** An address on this server, made relative. One from elsewhere is left as it is. */
export const pathOf = (address: string) => address.replace(document.baseURI, "");

export const root = document.getElementById("app")!;
