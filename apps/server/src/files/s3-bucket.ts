import { Refusal } from '@tabgrid/core';

export interface Bucket {
  /** A file's URL is this and its hash. */
  root: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

/** Reads `s3://bucket/prefix` and the variables that AWS's own tools read. */
export function bucketOf(url: string, env: NodeJS.ProcessEnv): Bucket {
  const [, name, path = ''] = /^s3:\/\/([\w.-]+)(?:\/(.*))?$/.exec(url) ?? [];
  if (!name) throw new Refusal(`--files ${url} is not of the form s3://bucket/prefix.`);
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!accessKeyId || !secretAccessKey) {
    throw new Refusal(`Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY to keep files in ${url}.`);
  }
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
  const endpoint = env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL;
  if (endpoint && !(/^https?:\/\//.test(endpoint) && URL.canParse(endpoint))) {
    throw new Refusal(`AWS_ENDPOINT_URL must start with https:// or http://, and is ${endpoint}.`);
  }
  // Amazon's certificate does not cover a bucket with a dot in its name as a host.
  const amazon = name.includes('.')
    ? `https://s3.${region}.amazonaws.com/${name}`
    : `https://${name}.s3.${region}.amazonaws.com`;
  const base = endpoint ? `${endpoint.replace(/\/+$/, '')}/${name}` : amazon;
  const root = [base, ...path.split('/').filter(Boolean).map(encodeURIComponent), ''].join('/');
  const sessionToken = env.AWS_SESSION_TOKEN || undefined;
  return { root, region, accessKeyId, secretAccessKey, sessionToken };
}
