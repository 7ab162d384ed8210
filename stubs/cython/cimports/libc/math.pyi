from math import exp as exp
from math import lgamma as lgamma
from math import log as log
from math import sqrt as sqrt
