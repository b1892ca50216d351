/**
 * The default engine, which runs each stretch of a board's life on whichever other engine does it best. It knows no engine by
 * name: any that gives a {@linkplain org.lifebench.core.spi.Engine#cost cost} takes part. The guesses choose who starts, and after
 * that only measured speed counts ({@link EngineTrials}).
 */
@NonNullByDefault
package org.lifebench.engine.internal.auto;

import org.eclipse.jdt.annotation.NonNullByDefault;
