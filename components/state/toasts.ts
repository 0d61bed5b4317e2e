import { create } from 'zustand';

export type Tone = 'news' | 'triumph' | 'problem' | 'speech';

interface Toast {
  id: number;
  text: string;
  tone: Tone;
}

const SHOWN_MS = { usual: 5000, speech: 12_000 };
const MOST_SHOWN = 3;
let lastId = 0;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

export function toast(text: string, tone: Tone = 'news'): void {
  const id = ++lastId;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.text !== text), { id, text, tone }].slice(-MOST_SHOWN),
  }));
  setTimeout(
    () => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) })),
    SHOWN_MS[tone === 'speech' ? tone : 'usual'],
  );
}
