const UNREACHABLE = 'A proxy in front of the server cannot reach it.';
const DENIED = 'A proxy or a firewall in front of the server refused the request.';

const FAULTS: Record<number, string> = {
  400: 'A proxy in front of the server refused the request. Check whether the address needs https.',
  401: DENIED,
  403: DENIED,
  407: DENIED,
  408: 'A proxy in front of the server stopped waiting for the request.',
  413: 'The request is larger than a proxy in front of the server allows. Raise its limit, which in nginx is client_max_body_size.',
  502: UNREACHABLE,
  503: UNREACHABLE,
  504: 'A proxy in front of the server stopped waiting for its answer. In nginx that limit is proxy_read_timeout.',
};

/** The likely cause of a refusal whose body is not a `Problem`, and so not Tabgrid's own. */
export function proxyFault(status: number): string | undefined {
  return FAULTS[status];
}
