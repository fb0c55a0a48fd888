// What the server wrote into the page's shell.

export const MAIN_TABLE = "MAIN";

export const table = document.body.dataset.table || MAIN_TABLE;

/** The prefix of this table's routes: empty for the main table. */
export const tablePath = table === MAIN_TABLE ? "" : `/t/${table}`;

/** The versioned folder of scripts, styles and catalogues, with a slash at its end. */
export const assets = document.body.dataset.assets || "";

export const root = document.getElementById("app") as HTMLElement;
