/** Words for a course that the student does not attend. */
export const NOT_TAKEN =
  /\b(?:dropped|drop(?![- ]?in)|withdr[ae]wn?|wait[- ]?list(?:ed)?|waiting|cancell?ed|unregistered|not (?:registered|enrolled)|denied)\b|[已待]退|退[课选]|停开|已?取消|未选[中上]|落选|候补/i;

/** Words for one that goes ahead. Catalogues say whether it has free places. */
export const TAKEN =
  /\b(?:(?:re-?)?(?:enroll?ed|registered)|confirmed|active|approved|allocated|scheduled|current|completed|in progress|audit|open|closed|full|ok|yes)\b|已选|选中|置入|正常|正选|已?确认|已排|在读|初修|重修|已通过|成功/i;
