// The build writes list.js from the catalogues. English is first.
export const languages: Record<string, { name: string; pluralForm: (count: number) => number | boolean }>;
