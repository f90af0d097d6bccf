import { mount } from 'svelte';
import { locale } from '#messages/locale';
import './theme.css';
import './base.css';
import Shell from './shell/Shell.svelte';

document.documentElement.lang = locale.language;
mount(Shell, { target: document.body });
