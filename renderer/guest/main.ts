// The page that an invitation's link opens. It is built apart from the window's, so it holds none of
// the window's API. Served over plain HTTP, it can use nothing that needs a secure context.
import '../styles/fonts.css';
import '../styles/theme.css';
import '../styles/base.css';
import '../styles/controls.css';
import './guest.css';
import { mount } from 'svelte';
import GuestApp from './GuestApp.svelte';

mount(GuestApp, { target: document.body });
