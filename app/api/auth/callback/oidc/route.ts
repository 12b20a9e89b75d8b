export { finishOidcSignIn as GET } from '@/lib/auth/oidc/sign-in';
