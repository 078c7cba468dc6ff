# yaml-language-server: $schema=schema.json
# Descriptions and events that imply a complaint. The whole clause is the cause, and it has no cue.

rules:
  - id: overpriced
    position: fact
    emotion: anger
    confidence: 0.65
    cues:
      - غالي
      - باهظ
      - مكلف
      - غلاء
      - أغلى
      - استغلال
      - جشع
      - مبالغ (فيه/فيها)
      - (ال)سعر/(ال)أسعار/سعره/سعرها/أسعاره/أسعارهم/أسعارها مرتفع/عالي/نار
      - مرتفع
    examples:
      - "[السعر غالي]"

  - id: slow-or-crowded
    position: fact
    emotion: anger
    confidence: 0.4
    cues:
      - بطيء
      - بطئ
      - متأخر
      - مزدحم
      - زحمة
      - زحام
      - ازدحام
      - تأخير
      - تأخر
      - بطء
      - صاخب
      - ضوضاء
      - ضجيج
      - إزعاج
      - دوشة
      - فوضى
      - عشوائي
      - مكتظ
    examples:
      - "[الخدمة بطيئة]"

  - id: broken
    position: fact
    emotion: anger
    confidence: 0.5
    cues:
      - مكسور
      - معطل
      - عطلان
      - خربان
      - بايظ
      - تالف
      - مقطوع
      - ممزق
      - مخدوش
      - متهالك
      - مهترئ
      - مستهلك
      - ناقص
      - مقلد
      - مغشوش
      - مضروب
      - مزيف
      - معيوب
      - فيك
      - تقليد
      - مشروخ
      - مخروم
      - مهمل
      - معدوم
      - منعدم
    examples:
      - "[الشاشة وصلت مكسورة]"

  - id: badly-cooked
    position: fact
    emotion: anger
    confidence: 0.45
    cues:
      - محروق
      - مالح
      - ماسخ
      - ماصخ
      - بايت
      - ناشف
      - نيء
      - جاف
      - قاسي
      - دسم
      - معجن
      - يابس
    examples:
      - "[اللحم ناشف]"

  - id: badly-done
    position: fact
    emotion: anger
    confidence: 0.4
    cues:
      - ضيق
      - صعب
      - معقد
      - متعب
      - مرهق
      - خشن
      - باهت
      - ركيك
      - سطحي
      - تافه
      - سخيف
      - مكرر
      - مبهم
      - مفكك
      - ساذج
      - مفتعل
      - متكلف
      - مشتت
      - مضلل
      - كاذب
      - كذاب
      - نصاب
      - نصب
      - غش
      - إهمال
      - خداع
      - غبي
      - كسول
      - عابس
      - مظلم
      - خانق
    examples:
      - "[الغرفة ضيقة]"

  - id: bad-if-said-of-something
    position: fact
    emotion: anger
    subject: required
    confidence: 0.45
    cues:
      - صغير
      - قديم
      - بارد
      - بعيد
      - قليل
      - محدود
      - مختلف
      - ثقيل
      - تقيل
      - قصير
      - متواضع
      - مغلق
      - مفقود
      - منخفض
      - غلط
      - خاطئ
      - أصغر
      - مستعمل
      - غريب
    examples:
      - "[الغرفة صغيرة جدا]"

  - id: missing
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    negated: cancel
    confidence: 0.4
    cues:
      # Standard
      - لا يوجد/توجد/يتوفر/تتوفر
      - لايوجد/لاتوجد/لايتوفر
      - ليس/ليست هناك/به/بها/فيه/فيها/لديهم/له
      - لم يكن هناك
      - لم أجد/نجد
      - عدم وجود/توفر/توافر
      - يفتقر/تفتقر/يفتقد/تفتقد
      - ينقصه/ينقصها/ينقصهم
      - قلة/انعدام/عديم/عديمة/صعوبة/صغر/ضعف/ارتفاع
      # Egyptian
      - مفيش/مافيش/مفيهوش/مفهوش/مفيهاش/ملوش/ملهاش/مالوش/معندهمش
      # Gulf and Levantine
      - مافي/مافيه/مافيها/ماعندهم/ماله
      - ما في/فيه/فيها/عندهم/له
      # Iraqi and Maghrebi
      - ماكو/ماكاينش/مكاينش/ماكانش/مافماش
    examples:
      - "[لا يوجد مصعد في المبنى]"

  - id: works
    position: fact
    emotion: joy
    takes: phrase
    confidence: 0.35
    cues:
      - يعمل
      - يشتغل
      - يصلح
      - ينفع
    examples:
      - "[المكيف لا يعمل]"

  - id: goes-wrong
    position: fact
    emotion: anger
    takes: phrase
    confidence: 0.4
    cues:
      - يسخن
      - يعلق
      - يهنج
      - يفصل
      - يتوقف
      - ينقطع
      - يقطع
      - يتعطل
      - يتأخر
      - يسرب
      - يوبر
      - يبهت
      - يلزق
      - يحرق
      - ينشف
      - يزيت
      - يخرب
      - يبوظ
      - يتقطع
      - يلسع
      - يطفي
      - يستهلك
      - يسبب
      - يتجاهل
      - يرفض
      - يماطل
      - يصرخ
      - يكذب
    examples:
      - "[الجهاز بيسخن بسرعة]"

  - id: went-wrong
    position: fact
    emotion: anger
    takes: phrase
    inflect: verb
    confidence: 0.35
    cues:
      - تعطل
      - توقف
      - خرب
      - باظ
      - اتكسر
      - انكسر
      - اتقطع
      - انقطع
      - اتحرق
      - احترق
      - رفض
      - تجاهل
      - انتظرت
      - انتظرنا
      - استنيت
      - اضطررت
      - اضطررنا
      - استغرق
      - ألغيت
      - ضاع
      - خصموا
    examples:
      - "[انتظرنا ساعة كاملة]"

  - id: needs-work
    position: fact
    emotion: anger
    takes: phrase
    confidence: 0.3
    cues:
      - يحتاج
      - محتاج
      - بحاجة
      - يبيله
      - يبغاله
    examples:
      - "[الأثاث يحتاج إلى تجديد]"

  - id: wrong-delivery
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    confidence: 0.45
    cues:
      - جالي
      - جاتلي
      - جاني
      - جتلي
      - طلعلي
      - وصلني
      - وصلتني
    examples:
      - "[جالي مقاس تاني]"

  - id: waste
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    confidence: 0.55
    cues:
      - مضيعة
      - هدر
      - إهدار
      - تضييع
    examples:
      - "[مضيعة للوقت]"

  - id: denial
    position: fact
    emotion: anger
    takes: phrase
    inflect: none
    priority: -1
    negated: cancel
    confidence: 0.25
    cues:
      - لا
      - لم
      - ليس
      - ليست
      - مش
      - غير
      - عدم
      - مو
    examples:
      - "[الموظف لم يرد علينا]"
