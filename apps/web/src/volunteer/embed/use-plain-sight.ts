import { type RefCallback, useCallback, useState } from 'react';

type Sight = 'away' | 'obscured' | 'plain';
type Sighting = IntersectionObserverEntry & { isVisible?: boolean };

/**
 * Whether the embedding page leaves an element uncovered and opaque, so that a click on it was
 * meant. Only Chromium tells that; elsewhere it is whether the element is on screen.
 */
export function usePlainSight(): [Sight, RefCallback<Element>] {
  const [sighting, setSighting] = useState<Sighting>();
  const watch = useCallback((element: Element) => {
    const options = { trackVisibility: true, delay: 100, threshold: 0 };
    const observer = new IntersectionObserver((seen) => setSighting(seen.at(-1)), options);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  if (!sighting?.isIntersecting) return ['away', watch];
  return [sighting.isVisible === false ? 'obscured' : 'plain', watch];
}
