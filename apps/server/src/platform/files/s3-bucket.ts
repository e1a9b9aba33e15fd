import { Refusal } from '@tabgrid/core';

export interface Bucket {
  name: string;
  /** A file's key is this and its hash. */
  prefix: string;
  region: string;
  /** Only for a store other than Amazon's. */
  endpoint?: string;
}

/** Reads `s3://bucket/prefix` and the variables that AWS's own tools read. */
export function bucketOf(url: string, env: NodeJS.ProcessEnv): Bucket {
  const [, name, path = ''] = /^s3:\/\/([\w.-]+)(?:\/(.*))?$/.exec(url) ?? [];
  if (!name) throw new Refusal(`--files ${url} is not of the form s3://bucket/prefix.`);
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
  const endpoint = env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || undefined;
  if (endpoint && !(/^https?:\/\//.test(endpoint) && URL.canParse(endpoint))) {
    throw new Refusal(`AWS_ENDPOINT_URL must start with https:// or http://, and is ${endpoint}.`);
  }
  return { name, prefix: [...path.split('/').filter(Boolean), ''].join('/'), region, endpoint };
}
