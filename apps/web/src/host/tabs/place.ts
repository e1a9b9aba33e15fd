/** Where a host runs. The two places share no storage, identity, settings or messages. */
export interface Place {
  name: string;
  /** In another site's frame nothing but the visitor's click starts it, and no cookie is sent. */
  embedded: boolean;
}

export const OWN_PAGE: Place = { name: 'tabgrid', embedded: false };
export const EMBED: Place = { name: 'tabgrid-embed', embedded: true };
