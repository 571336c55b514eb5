/** What each vendor calls an HTTP status, and a message for it. */
interface VendorError {
  anthropic: string;
  openai: string;
  google: string;
  message: string;
}

const named = (anthropic: string, openai: string, google: string, message: string): VendorError => ({
  anthropic,
  openai,
  google,
  message,
});

const BAD_REQUEST = named('invalid_request_error', 'invalid_request', 'INVALID_ARGUMENT', 'Bad request');
const SERVER_ERROR = named('api_error', 'server_error', 'INTERNAL', 'Internal server error');
const BY_STATUS: Record<number, VendorError> = {
  401: named('authentication_error', 'invalid_api_key', 'UNAUTHENTICATED', 'Invalid API key'),
  403: named('permission_error', 'forbidden', 'PERMISSION_DENIED', 'Forbidden'),
  404: named('not_found_error', 'model_not_found', 'NOT_FOUND', 'The model MODEL does not exist'),
  429: named('rate_limit_error', 'rate_limit_exceeded', 'RESOURCE_EXHAUSTED', 'Rate limit exceeded'),
  529: named('overloaded_error', 'server_error', 'UNAVAILABLE', 'Overloaded'),
};

export function vendorError(status: number): VendorError {
  return BY_STATUS[status] ?? (status < 500 ? BAD_REQUEST : SERVER_ERROR);
}

export function openaiErrorBody(status: number, message: string): object {
  const code = vendorError(status).openai;
  return { error: { message, type: code, code, param: null } };
}
