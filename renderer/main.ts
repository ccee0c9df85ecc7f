import './styles/fonts.css';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { keepDoubleClicksToOneControl } from './lib/double-clicks';
import { call } from './state/bridge.svelte';
import { navigation } from './state/navigation.svelte';
import { openSession } from './state/session.svelte';

function report(error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  void call('app:report-error', text.slice(0, 10_000));
}

addEventListener('error', (event) => report(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => report(event.reason));

keepDoubleClicksToOneControl();

// Without the fonts, the first screen would be laid out and shown twice.
const fontsLoaded = Promise.allSettled(Array.from(document.fonts, (font) => font.load()));

void Promise.all([openSession(), fontsLoaded]).then(([opened]) => {
  if (opened.ok) {
    navigation.place = { section: opened.value.firstScreen };
    mount(App, { target: document.body });
  } else {
    document.body.textContent = opened.error.message;
  }
});
