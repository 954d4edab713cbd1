#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

static inline EVP_PKEY *earshot_new_p256_key(void) { return EVP_EC_gen("P-256"); }
