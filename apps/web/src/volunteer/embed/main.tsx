import { mount } from '../../design/mount.tsx';
import { ignoreRepeatedPresses } from '../../design/single-press.ts';
import { createEmbeddedHost } from '../../host/embedded.ts';
import { Embed } from './embed.tsx';
import '../volunteer.css';
import './embed.css';

ignoreRepeatedPresses();
const slug = new URLSearchParams(location.search).get('project') ?? undefined;
void createEmbeddedHost().then((host) => mount(<Embed host={host} slug={slug} />));
