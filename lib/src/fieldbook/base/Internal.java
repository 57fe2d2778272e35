package fieldbook.base;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Public only so that Fieldbook's packages can reach each other. It may change in any release. */
@Internal
@Retention(RetentionPolicy.RUNTIME)
public @interface Internal {}
