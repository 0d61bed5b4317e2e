import '@fontsource/fredoka/latin-400.css';
import '@fontsource/fredoka/latin-600.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { listenToInput } from './input/listen';
import { boot } from './session/boot';
import './ui/styles/base.css';
import './ui/styles/hud.css';
import './ui/styles/panels.css';
import './ui/styles/screens.css';

listenToInput();
boot();
createRoot(document.getElementById('root')!).render(<App />);
