// What the application form and "Try figures" both know of an application's fields.

export const CREDIT_RECORD = {
  tradelines: "Credit accounts",
  history_months: "Months of credit history",
  inquiries_6m: "Inquiries in 6 months",
  collections_balance: "Balance in collections",
  repossessions: "Repossessions",
  bankruptcies: "Bankruptcies",
  months_since_bankruptcy: "Months since bankruptcy",
};

/** `debts[2].balance` is at `debts[].balance`. */
export const shapeOf = (name: string) => name.replace(/\[\d+\]/g, "[]");
