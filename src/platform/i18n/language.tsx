import { createContext, use } from "react";
import type { Language, Localised } from "./messages";

export const LanguageContext = createContext<Language>("zh");

export function useLanguage(): Language {
  return use(LanguageContext);
}

export function useMessages<T>(catalogue: Localised<T>): T {
  return catalogue[useLanguage()];
}

/** The page's language, for browser code outside React. */
export function documentLanguage(): Language {
  return document.documentElement.lang === "en" ? "en" : "zh";
}
