/** Without the characters that XML forbids, which would make Office call a file damaged. */
export const xmlSafe = (text: string): string => text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
