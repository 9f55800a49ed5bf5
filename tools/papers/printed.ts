// What the two papers print, by the name that each network's file must have. Figures are text, to keep their digits.

export interface Printed {
  file: string;
  name: string;
  /** In the order of the paper's columns, below. */
  facts: string;
}

export const LIU_FACTS: string[] = ["N", "E", "⟨k⟩", "r", "C", "λc", "λ", "d", "dR"];

/** Liu et al. 2016, Table 1. */
export const LIU: Printed[] = [
  { file: "email", name: "Email", facts: "1133 5451 9.6 0.078 0.220 0.06 0.08 3.61 2.22" },
  { file: "ca-hepth", name: "CA-Hep", facts: "8638 24806 5.7 0.239 0.482 0.08 0.12 5.95 2.93" },
  { file: "hamster", name: "Hamster", facts: "2000 16097 16.1 0.023 0.540 0.02 0.04 3.59 2.04" },
  { file: "pgp", name: "PGP", facts: "10680 24340 4.6 0.240 0.266 0.06 0.19 7.49 3.69" },
  { file: "astro", name: "Astro", facts: "14845 119652 16.1 0.228 0.670 0.02 0.05 4.8 2.95" },
  { file: "router", name: "Router", facts: "5022 6258 2.5 -0.138 0.012 0.08 0.27 6.45 3.91" },
];

export const ZHANG_FACTS: string[] = ["N", "E", "⟨k⟩", "k max", "C"];
export const ZHANG_MEASURES: string[] = ["degree", "betweenness", "closeness", "local", "cld", "lwc"];

export interface PrintedByZhang extends Printed {
  monotonicity: string;
  tau: string;
  /** The largest T in Fig. 3. */
  topNodes: number;
}

/** Zhang et al. 2022, Tables 1, 3 and 4. */
export const ZHANG: PrintedByZhang[] = [
  {
    file: "football",
    name: "Football",
    facts: "115 613 10.66 12 0.403",
    monotonicity: "0.3637 1.0000 0.9488 0.9960 0.9915 1.0000",
    tau: "0.4089 0.2801 0.3516 0.4781 0.3603 0.4931",
    topNodes: 10,
  },
  {
    file: "netscience",
    name: "Netscience",
    facts: "379 914 4.823 34 0.741",
    monotonicity: "0.7642 0.3390 0.9928 0.9887 0.9793 0.9944",
    tau: "0.2714 0.0116 0.1835 0.3826 0.4477 0.5048",
    topNodes: 20,
  },
  {
    file: "email",
    name: "Email",
    facts: "1133 5451 9.622 71 0.202",
    monotonicity: "0.8874 0.9400 0.9988 0.9981 0.9974 0.9997",
    tau: "0.6603 0.4755 0.5644 0.6482 0.7036 0.7217",
    topNodes: 100,
  },
  {
    file: "power",
    name: "Power",
    facts: "4941 6594 2.669 19 0.080",
    monotonicity: "0.5927 0.8319 0.9998 0.9014 0.9001 0.9653",
    tau: "0.3569 0.1916 0.3695 0.4959 0.5639 0.5670",
    topNodes: 100,
  },
];
