// The server writes list.js from its catalogues. English is first.
export const languages: Record<string, { name: string; pluralForm: (count: number) => number | boolean }>;
